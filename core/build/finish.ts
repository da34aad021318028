// Turns what a production has recorded into its Film, and checks what only a whole film shows.
import type { Actor } from '../film/film.js';
import { standInBox } from '../film/stand-in-layout.js';
import { kindOf } from '../vocabulary/kinds.js';
import { checkBodies } from './checks/bodies.js';
import { checkLists } from './checks/lists.js';
import { checkOverlaps } from './checks/overlaps.js';
import { checkPresence } from './checks/presence.js';
import type { Member } from './member.js';
import type { Production } from './production.js';
import { castStandIns } from './stand-ins.js';

export function finishFilm(production: Production): void {
  const { cast, reel, film, codes } = production;
  const { looks, homes } = castStandIns(cast.members, film.size);
  const assets = [...cast.templates.values()].flatMap(({ asset }) => asset ?? []);
  const actorOf = (member: Member): Actor => {
    const { name, kind, bornMs, template, part, set, defaultOf, piece } = member;
    const child = (part && template.asset?.children.findIndex((each) => each.name === part.name)) ?? -1;
    const look = part ? undefined : looks.get(template);
    return {
      name,
      kind,
      bornMs: part?.root.bornMs ?? bornMs,
      form: part ? undefined : (kindOf(kind).forms?.[0] ?? template.asset?.forms[0]?.name),
      asset: template.asset && assets.indexOf(template.asset),
      part: part && { root: part.root.id, parent: part.parent.id, name: part.name, named: part.named },
      home: homes.get(member),
      child: child >= 0 ? child : undefined,
      standIn: look && { look, template: template.name, box: standInBox(look, film.size) },
      furniture: set && { camera: set.first.camera.id, subtitle: set.first.subtitle.id },
      defaultOf: defaultOf?.id,
      piece,
    };
  };
  const hangsFree = assets.some(({ rigging }) => rigging?.physique?.bindings.some(({ drive }) => drive === 'physics'));
  const simulates =
    reel.simulates || hangsFree || (!production.isInset && production.build.insets.some((inset) => inset.simulates));
  Object.assign(film, reel.finish(), { actors: cast.members.map(actorOf), assets, codes: [...codes], simulates });
}

export function checkFilm(production: Production): void {
  checkLists(production);
  checkPresence(production);
  checkOverlaps(production);
  checkBodies(production);
}
