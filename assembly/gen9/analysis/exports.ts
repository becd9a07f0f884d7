export {
  FINISHED,
  ORIGIN,
  SET_ASIDE,
  closeRound,
  playPaths,
  startOdds,
  startRound,
  startStep,
  summarize,
} from './odds';
export { SHAPES } from './shapes';
