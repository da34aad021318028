// The rows of the tree of art, from what the server says of each project.
import * as vscode from 'vscode';
import type { ShownCharacter } from '../../core/panel/character/preview.js';
import type {
  Inventory,
  ListedAction,
  ListedAnimation,
  ListedAsset,
  ListedForm,
  ListedProblem,
  MissingArt,
  Place,
} from '../../core/project/inventory.js';
import { ASSET_KINDS, type AssetKind, type ChildKind } from '../../core/vocabulary/kinds.js';

export interface Row {
  /** Tells it from its siblings, if its label does not, so that it stays open across a refresh. */
  readonly key?: string;
  readonly label: string;
  readonly description?: string;
  readonly tooltip?: string;
  readonly icon: string;
  readonly colour?: string;
  readonly expanded?: boolean;
  readonly place?: Place;
  /** Where its files are or would go. */
  readonly folder?: vscode.Uri;
  /** The file to make, from the project's folder. */
  readonly path?: string;
  /** What the character view opens on. */
  readonly shows?: ShownCharacter;
  readonly children?: readonly Row[];
}

const ICONS: Readonly<Record<AssetKind | ChildKind, string>> = {
  场景: 'globe',
  角色: 'person',
  道具: 'package',
  表情: 'smiley',
  手势: 'thumbsup',
  图片序列特效: 'layers',
  视频特效: 'device-camera-video',
  粒子特效: 'sparkle',
  音频: 'unmute',
  场景图层: 'layers',
  定位点: 'location',
  骨骼: 'git-commit',
  道具视图: 'eye',
  道具文本: 'symbol-key',
};

const [ERROR, WARNING] = ['list.errorForeground', 'list.warningForeground'];

const within = (root: string, path: string): vscode.Uri => vscode.Uri.joinPath(vscode.Uri.parse(root), path);

const colourOf = (problems: readonly ListedProblem[]): string | undefined =>
  problems.some(({ isError }) => isError) ? ERROR : problems.length > 0 ? WARNING : undefined;

function problemRow({ message, isError, place }: ListedProblem, index: number): Row {
  const [icon, colour] = isError ? ['error', ERROR] : ['warning', WARNING];
  return { key: `problem ${index}`, label: message, tooltip: message, icon, colour, place };
}

const withAlias = (description: string, alias?: string): string =>
  alias === undefined ? description : `${description} · ${alias}`;

function formRow({ name, place, broken, frames, durationMs, skin }: ListedForm): Row {
  let description = vscode.l10n.t('form');
  if (frames !== undefined) description = vscode.l10n.t('form, {0} frames', frames);
  if (durationMs !== undefined) description = vscode.l10n.t('form, {0} s', durationMs / 1000);
  if (skin !== undefined) description = withAlias(vscode.l10n.t('skin'), skin === name ? undefined : skin);
  if (broken) description = vscode.l10n.t('form, cannot be used');
  return {
    key: `form ${name}`,
    label: name,
    description,
    icon: skin === undefined ? 'file-media' : 'jersey',
    colour: broken ? ERROR : undefined,
    place,
  };
}

function actionRow({ name, alias, frames, place }: ListedAction): Row {
  const description = withAlias(vscode.l10n.t('animation, {0} frames', frames), alias);
  return { key: `action ${name}`, label: name, description, icon: 'play-circle', place };
}

function animationRow({ is, name, frames, place }: ListedAnimation): Row {
  const row = { key: `${is} ${place?.uri ?? name}`, label: name, place };
  if (is === 'graph') return { ...row, description: vscode.l10n.t('animation graph'), icon: 'type-hierarchy-sub' };
  return frames === undefined
    ? { ...row, description: vscode.l10n.t('montage, cannot be used'), icon: 'list-ordered', colour: ERROR }
    : { ...row, description: vscode.l10n.t('montage, {0} frames', frames), icon: 'list-ordered' };
}

function childRows(asset: ListedAsset, parent?: string): Row[] {
  return asset.children
    .filter((child) => child.parent === parent)
    .map(({ name, alias, kind, place }) => ({
      key: `child ${name}`,
      label: name,
      description: withAlias(kind, alias),
      icon: ICONS[kind],
      place,
      children: childRows(asset, name),
    }));
}

function assetRow(asset: ListedAsset): Row {
  const { name, kind, place, folder, forms, actions, problems } = asset;
  const home = vscode.Uri.parse(folder);
  const showing = (choice?: Pick<ShownCharacter, 'form' | 'action'>): Pick<Row, 'shows' | 'folder'> =>
    asset.isRigged && place ? { shows: { uri: place.uri, character: name, ...choice }, folder: home } : {};
  const counts = [
    forms.length > 1 && vscode.l10n.t('{0} forms', forms.length),
    actions.length > 0 && vscode.l10n.t('animations: {0}', actions.length),
    problems.length > 0 && vscode.l10n.t('problems: {0}', problems.length),
  ];
  // A lone file is its own one form.
  const listed = forms.length === 1 && forms[0]?.place?.uri === place?.uri && !forms[0]?.frames ? [] : forms;
  return {
    label: name,
    description: counts.filter(Boolean).join(' · '),
    icon: ICONS[kind],
    colour: colourOf(problems),
    place,
    folder: home,
    ...showing(),
    children: [
      ...problems.map(problemRow),
      ...listed.map((form) => ({ ...formRow(form), ...showing({ form: form.name }) })),
      ...actions.map((action) => ({ ...actionRow(action), ...showing({ action: action.name }) })),
      ...asset.animations.map(animationRow),
      ...childRows(asset),
    ],
  };
}

function destination(root: string, path: string | undefined): Pick<Row, 'description' | 'tooltip' | 'folder' | 'path'> {
  if (path === undefined) return { description: vscode.l10n.t('No file can have this name. Rename it in the script.') };
  const tooltip = vscode.l10n.t('Put the file at {0}', path);
  return { description: path, tooltip, path, folder: within(root, `${path}/..`) };
}

function missingRow(root: string, { name, kind, place, files, children }: MissingArt): Row {
  const row = { label: name, icon: ICONS[kind], place };
  const [first] = files;
  if (!children && first?.form === undefined) return { ...row, ...destination(root, first?.path) };
  const rows = files.map(({ form = name, path, place }): Row => ({
    label: form,
    icon: 'new-file',
    place,
    ...destination(root, path),
  }));
  if (children) {
    const label = children.names.join('、');
    rows.push({ key: 'actor.json/', label, icon: 'json', place, ...destination(root, children.path) });
  }
  const { folder, path } = destination(root, first?.path?.split('/', 3).join('/').concat('/actor.json'));
  return { ...row, description: path?.replace(/actor\.json$/, ''), folder, expanded: true, children: rows };
}

function projectRows({ root, assets, problems, missing }: Inventory): Row[] {
  const wanted: Row = {
    key: 'missing',
    label: vscode.l10n.t('Art still missing'),
    description: String(missing.length),
    tooltip: vscode.l10n.t('The stand-ins of the open scripts. Each takes its art as soon as the file is there.'),
    icon: 'edit',
    expanded: true,
    children: missing.map((art) => missingRow(root, art)),
  };
  const kinds = ASSET_KINDS.flatMap((kind): Row[] => {
    const own = assets.filter((asset) => asset.kind === kind);
    if (own.length === 0) return [];
    const colour = colourOf(own.flatMap((asset) => asset.problems));
    const folder = within(root, `素材/${kind}`);
    const description = String(own.length);
    return [
      { label: kind, description, icon: 'folder-library', colour, folder, expanded: true, children: own.map(assetRow) },
    ];
  });
  return [...(missing.length > 0 ? [wanted] : []), ...problems.map(problemRow), ...kinds];
}

export const artFolderOf = ({ root }: Inventory): vscode.Uri => within(root, '素材');

/** A project gets a row of its own only where there are several. */
export function rowsOf(inventories: readonly Inventory[]): Row[] {
  if (inventories.length === 1) return inventories.flatMap(projectRows);
  return inventories.map((inventory) => ({
    key: inventory.root,
    label: vscode.Uri.parse(inventory.root).path.replace(/.*\//, ''),
    icon: 'root-folder',
    folder: artFolderOf(inventory),
    expanded: true,
    children: projectRows(inventory),
  }));
}
