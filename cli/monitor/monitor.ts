import type { RulePass } from '../../engine/evaluation/options';
import { type Io, type Output, type Phase, print, type Progress } from '../io';
import type { Profile } from './profile';
import type { ProgressLine } from './progress-line';

/** Watches one command, and tells of it on standard error: progress while it works, and its profile afterwards. */
export class Monitor implements Progress {
  /** For the command. Whatever is written to it erases the progress line first. */
  readonly io: Io;
  private readonly progress?: ProgressLine;
  private profile?: Profile;

  constructor(io: Io) {
    const { isTTY, fd, columns } = io.stderr;
    if (isTTY && fd !== undefined && io.env.TERM !== 'dumb') {
      const { ProgressLine } = require('./progress-line') as typeof import('./progress-line');
      this.progress = new ProgressLine({ fd, columns }, 'Loading');
    }
    this.io = { ...io, stdout: this.erasing(io.stdout), stderr: this.erasing(io.stderr), monitor: this };
  }

  enter(phase: Phase): void {
    this.progress?.show(phase);
    this.profile?.setLoading(phase === 'Loading');
  }

  profiler(): (pass: RulePass) => void {
    const { Profile } = require('./profile') as typeof import('./profile');
    const profile = (this.profile ??= new Profile());
    return (pass) => profile.add(pass);
  }

  finish(): void {
    this.progress?.stop();
    if (this.profile) print(this.io.stderr, this.profile.lines());
  }

  private erasing(output: Output): Output {
    const { progress } = this;
    if (!progress) return output;
    return {
      isTTY: output.isTTY,
      columns: output.columns,
      fd: output.fd,
      write(text) {
        progress.stop();
        return output.write(text);
      },
    };
  }
}
