export { CartwrightError, type ErrorCode } from '../core/errors.ts';
