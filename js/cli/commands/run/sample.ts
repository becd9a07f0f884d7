/** Steps the $D4 shift register from 1 until it comes back, and counts the steps. */
export const SAMPLE = {
  origin: 0x0400,
  symbols: { seed: 0x80, period: 0x81, Start: 0x0400, Lap: 0x0408, Done: 0x0411, Step: 0x0414, Keep: 0x041b },
  // prettier-ignore
  bytes: [
    0xa9, 0x01,       // Start  lda #1
    0x85, 0x80,       //        sta seed
    0xa9, 0x00,       //        lda #0
    0x85, 0x81,       //        sta period
    0x20, 0x14, 0x04, // Lap    jsr Step
    0xe6, 0x81,       //        inc period
    0xc9, 0x01,       //        cmp #1
    0xd0, 0xf7,       //        bne Lap
    0x4c, 0x11, 0x04, // Done   jmp Done
    0xa5, 0x80,       // Step   lda seed
    0x4a,             //        lsr
    0x90, 0x02,       //        bcc Keep
    0x49, 0xd4,       //        eor #$D4
    0x85, 0x80,       // Keep   sta seed
    0x60,             //        rts
  ],
};
