import { computed, type ReadonlySignal } from '@preact/signals';
import { extentOf, partsOf, type Part } from '../../core/panel/character/figure.js';
import { formNamed, Rehearsal } from '../../core/panel/character/rehearsal.js';
import type { Subject } from '../../core/panel/messages.js';
import type { Asset } from '../../core/project/catalogue.js';
import { compose, IDENTITY, type Matrix } from '../../core/scene/matrix.js';
import type { Desk } from './desk.js';

/** The character that stands behind an effect, to judge its size and timing by. */
export class Reference {
  private readonly settings = computed(() =>
    this.subject.value?.particles ? this.desk.file.value?.editor.reference : undefined,
  );
  private readonly written = computed(() => this.settings.value?.character ?? '');
  /** Those that it can be. The server lists the effect's own asset too, which has no skeleton. */
  readonly names = computed(() => {
    const { names = [], own } = this.subject.value?.characters ?? {};
    return names.filter((name) => name !== own);
  });
  readonly name = computed(() => this.names.value.find((name) => name === this.written.value));
  /** The name that is written, if there is no such character. */
  readonly missing = computed(() => (this.name.value === undefined ? this.written.value : ''));
  private last?: Asset;
  /** It stays the same object while its rig does, as every keystroke sends it again. */
  readonly asset = computed(() => {
    const sent = this.subject.value?.characters?.wanted?.asset;
    const keyOf = (asset?: Asset): string =>
      JSON.stringify([asset?.name, asset?.rigging?.rig.key, asset?.actions, asset?.forms]);
    if (keyOf(sent) !== keyOf(this.last)) this.last = sent;
    return this.last?.name === this.name.value ? this.last : undefined;
  });
  private readonly animation = computed(() => this.settings.value?.animation);
  private readonly rehearsal = computed(() => {
    const asset = this.asset.value;
    if (!asset?.rigging) return undefined;
    const clip = asset.actions.find(({ name }) => name === this.animation.value)?.clip ?? asset.rigging.idle;
    return new Rehearsal(asset, asset.rigging.rig, formNamed(asset, undefined), clip ?? -1);
  });
  readonly extent = computed(() => this.rehearsal.value && extentOf(this.rehearsal.value));
  readonly placing = computed((): Matrix => {
    const settings = this.settings.value;
    return settings ? compose(settings.position, 0, [settings.scale, settings.scale]) : IDENTITY;
  });

  constructor(
    private readonly subject: ReadonlySignal<Subject | null | undefined>,
    private readonly desk: Desk,
  ) {}

  /** Its animation repeats for as long as the effect runs. */
  partsAt(seconds: number): Part[] {
    const rehearsal = this.rehearsal.value;
    if (!rehearsal) return [];
    rehearsal.seek(rehearsal.duration > 0 ? seconds % rehearsal.duration : 0);
    return partsOf(rehearsal.asset, rehearsal.form, rehearsal);
  }
}
