// The registers at $FF00-$FF7F and $FFFF of the original Game Boy.
import { Unemulated } from '../protocol';
import { endSlice } from '../shared/clock';
import { control, noteUnemulated } from '../shared/state';
import { cpu, Interrupt } from '../sm83/registers';
import { beginDma, dmaEvent, syncDma } from './dma';
import { storeVideo } from './journal';
import { joypad, readJoypad, setJoypad } from './joypad';
import { configureLcd, readLy, readStat, syncLcd, writeStat, writeWindowY } from './lcd';
import { realignSerial, serial, syncSerial, writeSerialControl } from './serial';
import { divider, rewire, syncTimer, timer, timerEvent, writeTima, writeTma } from './timer';
import { Lcd, lcd, PLAIN, Port } from './video';

const SOUND_REGISTERS: u32 = 0x20;
/** The bits of $FF10-$FF2F that always read 1. */
// prettier-ignore
const WRITE_ONLY_BITS = memory.data<u8>([
  0x80, 0x3f, 0x00, 0xff, 0xbf, 0xff, 0x3f, 0x00, 0xff, 0xbf, 0x7f, 0xff, 0x9f, 0xff, 0xbf, 0xff,
  0xff, 0x00, 0x00, 0xbf, 0x00, 0x00, 0x70, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff,
]);

@inline
function isPlain(port: Port): bool {
  return port >= Port.FirstSound && port <= Port.Wx;
}

@inline
function reschedule(): void {
  control.nextEvent = min(min(timerEvent(), lcd.event), min(serial.event, dmaEvent()));
}

export function syncDevices(): void {
  syncTimer();
  syncLcd();
  syncDma();
  syncSerial();
  reschedule();
}

function readPlain(port: Port): u32 {
  if (!isPlain(port)) return 0xff;
  const sound = <u32>(port - Port.FirstSound);
  return (<u32>load<u8>(PLAIN + port)) | (sound < SOUND_REGISTERS ? <u32>load<u8>(WRITE_ONLY_BITS + sound) : 0);
}

export function peekPort(address: u32): u32 {
  const port = <Port>(address & 0xff);
  // prettier-ignore
  switch (port) {
    case Port.Ly: return readLy();
    case Port.Stat: return readStat();
    case Port.Joyp: return readJoypad();
    case Port.Div: return divider() >> 8;
    case Port.Tima: syncTimer(); return timer.tima;
    case Port.Tma: return timer.tma;
    case Port.Tac: return 0xf8 | <u32>timer.tac;
    case Port.Sb: return serial.data;
    case Port.Sc: return 0x7e | <u32>serial.control;
    case Port.If: return 0xe0 | <u32>cpu.requested;
    case Port.Ie: return cpu.enabled;
    case Port.Lcdc: return lcd.lcdc;
    case Port.Scx: return lcd.scx;
    case Port.Lyc: return lcd.lyc;
    default: return readPlain(port);
  }
}

export function readPort(address: u32): u32 {
  const port = <Port>(address & 0xff);
  if (port == Port.Nr52) noteUnemulated(Unemulated.Sound);
  if (port == Port.Sb && serial.control == 0x81) noteUnemulated(Unemulated.SerialBits);
  return peekPort(address);
}

function writePlain(port: Port, value: u32): void {
  if (port >= Port.Lcdc && isPlain(port)) storeVideo(PLAIN + port, value);
  else if (isPlain(port)) store<u8>(PLAIN + port, port == Port.Nr52 ? value & 0x80 : value);
}

export function writePort(address: u32, value: u32): void {
  const port = <Port>(address & 0xff);
  if (port >= Port.Div && port <= Port.Tac) syncTimer();
  // prettier-ignore
  switch (port) {
    case Port.Joyp: setJoypad(joypad.held, value); break;
    case Port.Sb: serial.data = <u8>value; return;
    case Port.Sc: writeSerialControl(value); break;
    case Port.Div: realignSerial(); rewire(0, timer.tac); break;
    case Port.Tima: writeTima(value); break;
    case Port.Tma: writeTma(value); break;
    case Port.Tac: rewire(divider(), value); break;
    case Port.If: cpu.requested = <u8>(value & Interrupt.All); break;
    case Port.Ie: cpu.enabled = <u8>value; break;
    case Port.Lcdc: configureLcd(value, lcd.lyc); break;
    case Port.Lyc: configureLcd(lcd.lcdc, value); break;
    case Port.Scx: return storeVideo(changetype<usize>(lcd) + offsetof<Lcd>('scx'), value);
    case Port.Wy: return writeWindowY(value);
    case Port.Dma: store<u8>(PLAIN + port, value); beginDma(); break;
    case Port.Stat: writeStat(value); break;
    default: return writePlain(port, value);
  }
  reschedule();
  endSlice();
}

/** What the boot ROM leaves in the sound and palette registers. */
export function powerOnPorts(): void {
  store<u16>(PLAIN + 0x11, 0xf380);
  store<u32>(PLAIN + 0x24, 0x80f377);
  store<u32>(PLAIN + Port.Dma, 0xfffffcff);
}
