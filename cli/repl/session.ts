import { createRequire } from 'node:module';
import type { RuleModule } from '../../engine/language/syntax';
import { refuse } from '../../engine/problems';
import type { Evaluation } from '../../rules/shared/pack';
import { parseDefinition, SESSION } from './parse-definition';

interface Layer {
  readonly text: string;
  readonly module: RuleModule;
  readonly evaluation: Evaluation;
}

/** A project with definitions layered on it. A layer is kept only once it has been checked and derived. */
export class Session {
  /** The most rows, or proofs, in one answer. */
  limit = 20;
  private base: Evaluation;
  private layers: Layer[] = [];
  private isSpoilt = false;

  constructor(private readonly open: () => Evaluation) {
    this.base = open();
  }

  get evaluation(): Evaluation {
    if (this.isSpoilt) this.reload();
    return this.layers.at(-1)?.evaluation ?? this.base;
  }

  get definitions(): string[] {
    return this.layers.map(({ text }) => text);
  }

  define(text: string): RuleModule {
    const layer = layerOn(this.evaluation, this.layers, text);
    this.layers.push(layer);
    return layer.module;
  }

  undo(): string {
    return (
      this.layers.pop()?.text ?? refuse('There is nothing to undo.', 'undo takes back a rule or fact of this session.')
    );
  }

  /** Changes nothing unless the project loads and every definition still fits it. */
  reload(): void {
    forgetTypeScriptModules();
    const base = this.open();
    const layers: Layer[] = [];
    for (const text of this.definitions) layers.push(layerOn(base, layers, text));
    this.base = base;
    this.layers = layers;
    this.isSpoilt = false;
  }

  /** An interruption can leave a table half derived, so the next question reloads first. */
  discardTables(): void {
    this.isSpoilt = true;
  }
}

function layerOn(base: Evaluation, layers: readonly Layer[], text: string): Layer {
  const below = layers.at(-1)?.evaluation ?? base;
  const module = numberedAfter(layers, parseDefinition(text, below.model.program.relations));
  const model = below.model.extend([module]);
  // A rule that runs past a limit is refused here, and not by every later question.
  for (const { head } of module.rules) model.count({ relation: head.relation, values: [] });
  return { text, module, evaluation: { ...below, model } };
}

function numberedAfter(layers: readonly Layer[], module: RuleModule): RuleModule {
  const counts = new Map<string, number>();
  const next = (name: string) => counts.set(name, (counts.get(name) ?? 0) + 1).get(name);
  for (const layer of layers) for (const { head } of layer.module.rules) next(head.relation.name);
  const rules = module.rules.map(({ head, body, location }) => {
    const { name } = head.relation;
    return { name: `${SESSION}:${name}#${next(name)}`, head, body, location };
  });
  return { ...module, rules };
}

/** Node runs a module once, so edited rules would go unseen. Our own modules are JavaScript by now, and stay. */
function forgetTypeScriptModules(): void {
  const { cache } = createRequire(__filename);
  for (const file of Object.keys(cache)) if (file.endsWith('.ts')) delete cache[file];
}
