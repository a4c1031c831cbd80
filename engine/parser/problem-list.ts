export { Diagnostics as ProblemList } from './diagnostics';
