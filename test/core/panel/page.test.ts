import { expect, it } from 'vitest';
import { panelPage } from '../../../core/panel/page.js';

it('allows nothing inline and nothing from elsewhere', () => {
  const page = panelPage({ source: 'https://own.test', base: 'https://own.test/dist', language: 'zh-cn' });
  expect(page).toContain("default-src 'none'; script-src https://own.test 'wasm-unsafe-eval';");
  expect(page).not.toMatch(/unsafe-inline|'unsafe-eval'|<style|style=|<script>/);
  expect(page).toContain('<html lang="zh-cn">');
});

it('keeps an odd folder name inside its attribute', () => {
  expect(panelPage({ source: "'self'", base: '/a"><b' })).toContain('src="/a&#34;&#62;&#60;b/panel.js"');
});
