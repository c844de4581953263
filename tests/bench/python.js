// Times random play from Python, and the learning example with several seeds, on one core.
import { install, LEARNING_PYTHON, sh, WHEEL } from '../support/python.js';

await install('learning', WHEEL, LEARNING_PYTHON);
process.stdout.write(await sh('learning/bin/python "$checkout/tests/bench/random_play.py"'));
for (let seed = 0; seed < 5; seed++) {
  const start = performance.now();
  const report = await sh(`learning/bin/python "$checkout/examples/learn.py" ${seed}`);
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  process.stdout.write(`Learning dimy with seed ${seed} took ${seconds} s.\n${report}`);
}
