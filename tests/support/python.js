// Installs the Python package in a scratch folder, and runs commands there.
import { exec } from 'node:child_process';
import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { promisify } from 'node:util';
import { PROGRAM, scratchFolder } from './program.js';

export const WHEEL = '"$checkout"/build/packages/fanorona-*.whl';

/** The Python that has NumPy and Gymnasium, from `scripts/setup learning`. */
export const LEARNING_PYTHON = '"$checkout"/.cache/learning/bin/python';

/** A test's options, which skip it if `scripts/setup` has not made this environment. CI always makes it. */
export const needing = (name) => ({
  skip:
    !existsSync(`.cache/${name}/.installed`) &&
    `it needs \`scripts/setup ${name}\`, which needs micromamba`,
});

export const work = scratchFolder();

const env = {
  ...process.env,
  checkout: process.cwd(),
  PATH: `${dirname(resolve(PROGRAM))}:${process.env.PATH}`,
  XDG_DATA_HOME: work,
  PYTHONDONTWRITEBYTECODE: '1',
  OPENBLAS_NUM_THREADS: '1',
};

export const sh = async (script) => (await promisify(exec)(script, { cwd: work, env })).stdout;

/** Makes NAME/bin/python. The given Python's pip and setuptools do the work, so that nothing is fetched. */
export const install = (name, source, python = '/usr/bin/python3') =>
  sh(`${python} -m venv --without-pip --system-site-packages ${name} &&
      ${name}/bin/python -m pip install --no-index --no-build-isolation --no-cache-dir ${source}`);
