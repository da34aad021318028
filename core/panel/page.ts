// The one HTML page that both hosts serve.

export interface PageOptions {
  /** The CSP source that the panel's own files come from. */
  readonly source: string;
  /** The address of the folder that holds those files, with no slash at its end. */
  readonly base: string;
  /** A BCP 47 tag. Left out, the panel takes the browser's. */
  readonly language?: string;
  /** The bundle that it runs. */
  readonly entry?: 'panel' | 'export';
}

const escaped = (text: string): string => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** QuickJS and the physics engine are WebAssembly. Nothing else may be evaluated, and nothing may stand inline. */
export function contentPolicy(source: string): string {
  return [
    "default-src 'none'",
    `script-src ${source} 'wasm-unsafe-eval'`,
    ...['style-src', 'font-src', 'connect-src'].map((directive) => `${directive} ${source}`),
    // A project's SVG is fetched, and shown from a blob as an image, where it can neither run nor fetch.
    `img-src ${source} blob:`,
    // mediabunny joins a video's alpha to its colours in a worker, and encodes AAC in another.
    'worker-src blob:',
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

export function panelPage({ source, base, language, entry = 'panel' }: PageOptions): string {
  const folder = escaped(base);
  return `<!doctype html>
<html lang="${escaped(language ?? '')}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${escaped(contentPolicy(source))}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Juben</title>
<link rel="stylesheet" href="${folder}/${entry}.css">
</head>
<body data-base="${folder}">
<script src="${folder}/${entry}.js"></script>
</body>
</html>
`;
}
