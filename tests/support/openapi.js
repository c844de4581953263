// Holds the server's answers to docs/openapi.yaml.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import Ajv from 'ajv/dist/2020.js';
import { parse } from 'yaml';

export const api = parse(readFileSync('docs/openapi.yaml', 'utf8'));

const follow = (part) =>
  part.$ref
    ? part.$ref
        .split('/')
        .slice(1)
        .reduce((at, key) => at[key], api)
    : part;

/** The values that an operation's body may have as its `action`. */
export function actionsOf({ requestBody }) {
  const body = requestBody && follow(follow(requestBody).content['application/json'].schema);
  const valuesOf = (schema) =>
    (schema.anyOf ?? schema.oneOf)?.map(follow).flatMap(valuesOf) ?? schema.enum ?? [schema.const];
  return body?.properties?.action ? valuesOf(follow(body.properties.action)) : [];
}

/** A client must put up with new fields, but here one that is not described is a fault. */
function closed(described) {
  const { allOf = [], ...schema } = follow(described);
  const choices = allOf.map(follow).find((part) => part.oneOf)?.oneOf;
  const others = allOf.filter((part) => !follow(part).oneOf);
  if (choices)
    return { oneOf: choices.map((one) => closed({ ...schema, allOf: [...others, one] })) };
  for (const { properties, required = [] } of allOf.map(follow)) {
    schema.properties = { ...properties, ...schema.properties };
    schema.required = [...required, ...(schema.required ?? [])];
  }
  if (schema.items) return { ...schema, items: closed(schema.items) };
  if (!schema.properties) return schema;
  const fields = Object.entries(schema.properties).map(([name, field]) => [name, closed(field)]);
  return { ...schema, properties: Object.fromEntries(fields), additionalProperties: false };
}

const ajv = new Ajv({ strictTypes: false, validateFormats: false });
const checkers = new Map();

function assertFits(value, schema, what) {
  if (!checkers.has(schema)) checkers.set(schema, ajv.compile(closed(schema)));
  const fits = checkers.get(schema);
  assert.ok(fits(value), `${what}: ${JSON.stringify([fits.errors, value]).slice(0, 2000)}`);
}

function operationOf(method, address) {
  const { pathname } = new URL(address);
  const path = Object.keys(api.paths).find((pattern) =>
    RegExp(`${pattern.replace('{id}', '[^/]*')}$`).test(pathname),
  );
  return api.paths[path]?.[method.toLowerCase()];
}

/** `body` is the answer's JSON, or the data of one of its events. */
export function assertDescribed(method, { url, status, headers }, body) {
  const what = `${method} ${url} gave ${status}`;
  const responses = operationOf(method, url)?.responses ?? {};
  const response = status < 400 ? responses[status] : api.components.responses.Error;
  const content = response && follow(response).content[headers.get('content-type').split(';')[0]];
  assert.ok(content, `${what}, which is not described`);
  if (content.schema) assertFits(body, content.schema, what);
}
