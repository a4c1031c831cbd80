import { ParityStore } from '../../facts/parity/store';
import { addressOf } from '../../facts/store/store';

/** Reads the store, and keeps the records that it is given in memory. */
export class ScratchStore extends ParityStore {
  private readonly held = new Map<string, string>();

  override put<Stored extends { readonly version: number }>(record: Stored): string {
    const text = JSON.stringify(record);
    const address = addressOf(text);
    this.held.set(address, text);
    return address;
  }

  override get<Stored>(address: string): Stored | undefined {
    const held = this.held.get(address);
    return held === undefined ? super.get<Stored>(address) : JSON.parse(held);
  }
}
