; Arena: a 4K NTSC cartridge for the Atari 2600 that gets its randomness from an 8-bit LFSR.
;
;   Reset    a new arena and a new bearing for the ball
;   Select   the next arena of the series (right difficulty A) or the previous one (B)
;
; Assemble with: dasm arena.asm -f3 -oarena.bin

    processor 6502

VSYNC   = $00
VBLANK  = $01
WSYNC   = $02
NUSIZ0  = $04
COLUPF  = $08
CTRLPF  = $0A
PF0     = $0D
PF1     = $0E
PF2     = $0F
RESM0   = $12
ENAM0   = $1D
ENABL   = $1F
HMM0    = $22
HMOVE   = $2A
CXCLR   = $2C
CXM0FB  = $34
CXBLPF  = $36
SWCHB   = $282
INTIM   = $284
TIMINT  = $285
TIM64T  = $296

TAP           = $D4
INVERSE_TAP   = $A9     ; the tap rotated left, for shifting the other way

COURT_WIDTH   = 160     ; in pixels, four to a block
COURT_HEIGHT  = 96      ; in pairs of scanlines, four to a block
ARENA_BYTES   = 12 * 3

    seg.u variables
    org $80

Random      ds 1        ; steps every frame, so the player's timing decides what Reset finds
Series      ds 1        ; steps only on Select, so that Select can be undone
Arena       ds 1        ; 0 to 3: always the low two bits of Series
Bearing     ds 1        ; 0 to 15, clockwise from just right of straight up
Held        ds 1        ; the switches that were down in the last frame
ArenaStart  ds 1        ; the arena's offset in Arenas
; The ball. Each pair is across, then down; index it with X = 0 or 1.
Ball        ds 2
Last        ds 2        ; where it was a frame ago, which is never in a wall
BallPart    ds 2        ; 256ths
Speed       ds 2
SpeedPart   ds 2
Scratch     ds 1

    seg code
    org $F000

Start subroutine
    sei
    cld
    ldy INTIM           ; the timer's count is anything at power-on
    ldx #0
    txa
.clear
    dex                 ; RAM and the TIA, ending with the stack pointer at $FF
    txs
    pha
    bne .clear

    tya
    bne .seeded
    lda #1              ; 0 is the stuck state
.seeded
    sta Random
    jsr NextRandom
    jsr BeginSeries

    lda #%00010101      ; a ball two pixels wide, and a mirrored playfield in front of the missile
    sta CTRLPF
    lda #%00010000      ; the missile is as wide, and as black as the background
    sta NUSIZ0

Frame subroutine
    lda #2
    sta WSYNC
    sta VSYNC
    sta VBLANK
    sta WSYNC
    sta WSYNC
    lda #42
    sta TIM64T
    lda #0
    sta WSYNC
    sta VSYNC

    jsr NextRandom
    jsr ReadSwitches
    jsr Bounce
    ldx #0
    jsr Advance
    inx
    jsr Advance
    jsr PlaceBall
    jsr WaitForTimer
    jsr DrawCourt

    lda #35
    sta TIM64T
    jsr WaitForTimer
    jmp Frame

WaitForTimer subroutine
    bit TIMINT
    bpl WaitForTimer
    rts

; ---- Random numbers ----

NextRandom subroutine
    lda Random
    jsr StepForward
    sta Random
    rts

; Each turns the state in A into the one after it, or the one before.
StepForward subroutine
    lsr
    bcc .done
    eor #TAP
.done
    rts

StepBack subroutine
    asl
    bcc .done
    eor #INVERSE_TAP
.done
    rts

; ---- The switches ----

; Acts once on each press. A switch reads 0 while it is down.
ReadSwitches subroutine
    lda SWCHB
    eor #$FF
    tax
    eor Held
    stx Held
    and Held
    lsr                 ; bit 0 is Reset
    bcs NewGame
    lsr                 ; bit 1 is Select
    bcs ChangeArena
    rts

; Passes over any state that would show the same arena again.
NewGame subroutine
    lda Random
    and #3
    cmp Arena
    bne BeginSeries
    jsr NextRandom
    jmp NewGame

; The series begins at the state that chose the arena, so even the first Select can be undone.
; The bearing comes from other bits of that same state: the next state would only repeat the arena's bits, shifted.
BeginSeries subroutine
    lda Random
    sta Series
    lsr
    lsr
    lsr
    lsr
    sta Bearing
    jmp Serve

ChangeArena subroutine
    lda Series
    bit SWCHB           ; bit 7 is the right difficulty switch, set for A
    bpl .back
    jsr StepForward
    jmp .stepped
.back
    jsr StepBack
.stepped
    sta Series
    and #3
    cmp Arena
    beq ChangeArena

; ---- The ball ----

; Shows the arena of Series, and sends the ball from its middle along Bearing.
Serve subroutine
    lda Series
    and #3
    sta Arena
    tax
    lda ArenaStarts,x
    sta ArenaStart
    lda ArenaColours,x
    sta COLUPF
    sta CXCLR           ; what the ball touched was in another arena

    lda #COURT_WIDTH / 2
    sta Ball
    lda #COURT_HEIGHT / 2
    sta Ball+1
    sta Last+1
    ldx #0
    lda Bearing
    jsr Aim
    inx
    lda Bearing
    sec
    sbc #4              ; a quarter turn back makes the sine minus the cosine

; Sets the speed on axis X to the sine of the bearing in A.
Aim subroutine
    sta Scratch
    and #7
    tay
    lda Sines,y
    sta SpeedPart,x
    lda #0
    sta Speed,x
    sta BallPart,x
    lda Scratch
    and #8
    bne Turn
    rts

; Reverses the speed on axis X.
Turn subroutine
    sec
    lda #0
    sbc SpeedPart,x
    sta SpeedPart,x
    lda #0
    sbc Speed,x
    sta Speed,x
    rts

; Takes back a move that ended in a wall. The unseen missile made only the move across, so it tells which way to turn.
Bounce subroutine
    bit CXBLPF
    bpl .done
    lda Last
    sta Ball
    lda Last+1
    sta Ball+1
    ldx #0
    bit CXM0FB
    bmi .turn
    inx
.turn
    jsr Turn
.done
    sta CXCLR
    rts

; Moves along axis X.
Advance subroutine
    lda Ball,x
    sta Last,x
    clc
    lda BallPart,x
    adc SpeedPart,x
    sta BallPart,x
    lda Ball,x
    adc Speed,x
    sta Ball,x
    rts

; Turns the height in A into the offset in Arenas of its row of blocks.
RowAt subroutine
    lsr
    lsr
    tay
    lda RowStarts,y
    clc
    adc ArenaStart
    rts

; ---- The picture ----

    align 256           ; a branch across a page would upset the timing

; Puts the ball (X = 2) and the missile (X = 0) at the same place across.
PlaceBall subroutine
    ldx #2
    jsr Place
    ldx #0
    jsr Place
    sta WSYNC
    sta HMOVE
    rts

; Each pass of the loop takes 15 pixels, and the remainder becomes the fine motion.
Place subroutine
    lda Ball
    sta WSYNC
    sec
.coarse
    sbc #15
    bcs .coarse
    eor #7
    asl
    asl
    asl
    asl
    bit Scratch         ; three cycles
    sta RESM0,x
    sta HMM0,x
    rts

; Leaves bit 1 of A set if pair X is one of the two at a height.
    mac isAt
    txa
    sec
    sbc {1}
    cmp #2
    lda #3
    adc #0
    endm

; X counts pairs of scanlines: the first of each sets the blocks, and the second the ball and the missile.
DrawCourt subroutine
    ldx #0
    sta WSYNC
    stx VBLANK
.pair
    txa
    jsr RowAt
    tay
    sta WSYNC
    lda Arenas,y
    sta PF0
    lda Arenas+1,y
    sta PF1
    lda Arenas+2,y
    sta PF2
    inx
    isAt Last+1
    tay
    isAt Ball+1
    sta WSYNC
    sta ENABL
    sty ENAM0
    cpx #COURT_HEIGHT
    bne .pair

    lda #0
    sta WSYNC
    sta PF0
    sta PF1
    sta PF2
    lda #2
    sta VBLANK
    rts

; ---- Tables ----

; 256 times the sine of the middle of each sixteenth of a turn, for half a turn.
Sines
    .byte 50, 142, 213, 251, 251, 213, 142, 50

ArenaColours
    .byte $1C, $9A, $48, $C8
ArenaStarts
    .byte 0, ARENA_BYTES, 2 * ARENA_BYTES, 3 * ARENA_BYTES

; The lower half mirrors the upper.
RowStarts
    .byte 0, 3, 6, 9, 12, 15, 18, 21, 24, 27, 30, 33
    .byte 33, 30, 27, 24, 21, 18, 15, 12, 9, 6, 3, 0

    mac backwards
.nibbles set [[{1} & $0F] << 4] | [[{1} & $F0] >> 4]
.pairs set [[.nibbles & $33] << 2] | [[.nibbles & $CC] >> 2]
    .byte [[.pairs & $55] << 1] | [[.pairs & $AA] >> 1]
    endm

; Twenty blocks, from the left wall to the middle, as PF0, PF1 and PF2.
; The TIA draws PF0 from bit 4 up, PF1 from bit 7 down and PF2 from bit 0 up.
    mac row
    backwards [{1} >> 16]
    .byte [{1} >> 8] & $FF
    backwards [{1} & $FF]
    endm

; The top left quarter of each arena.
Arenas
; Court
    row %11111111111111111111
    row %10000000000000000000
    row %10000000000000000000
    row %10000000000000000000
    row %10000000000000000000
    row %10000000000000000000
    row %10000000000000000000
    row %10000000000000000000
    row %10001000000000000000
    row %10001000000000000000
    row %10001000000000000000
    row %10001000000000000000
; Pillars
    row %11111111111111111111
    row %10000000000000000000
    row %10000000000000000000
    row %10000000000000000000
    row %10000110000001100000
    row %10000110000001100000
    row %10000110000001100000
    row %10000000000000000000
    row %10000000000000000000
    row %10000000000000000000
    row %10000000011000000000
    row %10000000011000000000
; Gates
    row %11111111111111111111
    row %10000000010000000000
    row %10000000010000000000
    row %10000000010000000000
    row %10000000000000000000
    row %10000000000000000000
    row %10000000000000000000
    row %10000000011111100000
    row %10000000010000000000
    row %10000000010000000000
    row %11111000010000000000
    row %10000000000000000000
; Diamond
    row %11111111111111111111
    row %11111111111100000000
    row %11111111110000000000
    row %11111111000000000000
    row %11111100000000000000
    row %11110000000000000000
    row %11000000000000000011
    row %10000000000000000011
    row %10000000000000000000
    row %10000000000000000000
    row %10000000011000000000
    row %10000000111100000000

    org $FFFC
    .word Start
    .word Start
