const MOST = { entries: 10_000, length: 2000 };

/** What was worked out for short texts. It is emptied when it is full. */
export class Cache<Value> {
  private readonly values = new Map<string, Value>();

  get(text: string): Value | undefined {
    return text.length > MOST.length ? undefined : this.values.get(text);
  }

  set(text: string, value: Value): Value {
    if (this.values.size >= MOST.entries) this.values.clear();
    if (text.length <= MOST.length) this.values.set(copyOf(text), value);
    return value;
  }
}

/** A slice would keep alive the whole body that it was cut from. */
export function copyOf(text: string): string {
  return ` ${text}`.slice(1);
}
