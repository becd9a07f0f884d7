export { FINISHED, ORIGIN, SET_ASIDE, playPaths, startRound, startStep, summarize } from './odds';
