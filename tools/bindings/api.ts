// The types of the server's answers, from the schemas of docs/openapi.yaml.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { parse } from 'yaml';

export function apiTypes(): string {
  const { openapi, info, components } = parse(readFileSync('docs/openapi.yaml', 'utf8'));
  const input = JSON.stringify({ openapi, info, components: { schemas: components.schemas } });
  const types = execFileSync('tools/bindings/node_modules/.bin/openapi-typescript', { input });
  // The rest is empty, as it was given no paths.
  const [, schemas] = /^ {4}schemas: (\{.*?^ {4}\})/ms.exec(String(types)) ?? [];
  const plain = schemas?.replace(/\/\*\*.*?\*\/\s*/gs, '').replace(/\{\n\s*/g, '{ ');
  return `export interface Api ${plain?.replaceAll('components["schemas"]', 'Api')}`;
}
