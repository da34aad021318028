const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

/** Text for the body of an HTML element or of a WebVTT cue. Named entities are all that some players read. */
export const asText = (text: string): string => text.replace(/[&<>]/g, (sign) => ENTITIES[sign] ?? sign);

export const asAttribute = (text: string): string => asText(text).replaceAll('"', '&quot;');
