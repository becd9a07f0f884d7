/** The TIA's write addresses. Those for the five movable objects come in the order of `Layer`. */
// prettier-ignore
export enum Register {
  Vsync, Vblank, Wsync, Rsync, Nusiz0, Nusiz1, Colup0, Colup1, Colupf, Colubk, Ctrlpf, Refp0, Refp1, Pf0, Pf1, Pf2,
  Resp0, Resp1, Resm0, Resm1, Resbl, Audc0, Audc1, Audf0, Audf1, Audv0, Audv1, Grp0, Grp1, Enam0, Enam1, Enabl,
  Hmp0, Hmp1, Hmm0, Hmm1, Hmbl, Vdelp0, Vdelp1, Vdelbl, Resmp0, Resmp1, Hmove, Hmclr, Cxclr,
}

/** Its read addresses. The eight collision registers come first. */
export enum Input {
  Inpt0 = 0x08,
  Inpt4 = 0x0c,
  Inpt5 = 0x0d,
}

/** The collision latches: D6 and then D7 of each register. */
// prettier-ignore
export enum Latch {
  M0P0, M0P1, M1P1, M1P0, P0Bl, P0Pf, P1Bl, P1Pf, M0Bl, M0Pf, M1Bl, M1Pf, BlPf = 13, M0M1, P0P1,
}

export enum Vblank {
  Blanks = 0x02,
  LatchesFire = 0x40,
  GroundsPaddles = 0x80,
}

export enum Ctrlpf {
  Mirrors = 0x01,
  Scores = 0x02,
  InFront = 0x04,
}
