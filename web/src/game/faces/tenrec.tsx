// The trandraka, or common tenrec: a long snout, and a crest of quills that rises when it is roused.
import { Blush, Eyes, Mouth } from './features';
import { fan, oval } from './paths';
import { At, type Character, CREAM, Head, Line, Pair, Patch, ROSE, Solid } from './pen';

const FUR = '#c9955c';
const PALE = '#f5dfb6';

const HEAD =
  'M3 -26C19 -26 30 -16 32 -2L37 6L33 8L35 14L29 16C25 28 13 34 -2 33C-17 31 -28 23 -42 17C-47 14 -46 8 -41 7C-33 5 -26 2 -24 -7C-22 -19 -11 -26 3 -26Z';
const PAW = 'M-6 5C-8 -5 7 -6 7 3Q7 8 3 7Q0 10 -2 7Q-5 9 -6 5Z';

export const tenrec: Character = {
  ground: '#8db86b',
  Figure(face) {
    const reach = 50 - face.droop * 3.5;
    return (
      <>
        <Solid d={oval(2, 56, 36, 38)} fill="#8a5a34">
          <Patch d={oval(0, 58, 20, 30)} fill={PALE} />
        </Solid>
        <Pair>
          <At x={15} y={45} turn={20}>
            <path d={PAW} fill="#e9a794" />
          </At>
        </Pair>
        <Head {...face}>
          <At x={4} y={2} turn={20}>
            <Solid d={fan(21, 112, 39, reach)} fill="#5b3824" depth={2} />
            <path d={fan(20, 107, 28, reach - 5)} fill="#f0cf83" stroke-width="0.9" />
            <Patch d={fan(21, 112, 27, reach - 12)} fill="#8a5a34" />
          </At>
          <At x={4}>
            <Pair>
              <At x={22} y={-17} turn={face.droop * 30}>
                <Solid d={oval(3, -4, 7, 8.5)} fill={FUR} depth={2}>
                  <Patch d={oval(3, -3, 3.8, 5)} fill="#d9827a" />
                </Solid>
              </At>
            </Pair>
          </At>
          <Solid d={HEAD} fill={FUR}>
            <Patch
              d="M-48 14Q-26 14 -22 2C-20 -16 -4 -17 2 -5C8 -17 26 -16 27 1L38 12L20 40L-30 36Z"
              fill={PALE}
            />
            <Patch d="M-44 4L-14 2Q-4 0 2 -6Q2 8 -12 11Q-28 14 -44 14Z" fill={FUR} />
            <Patch d={oval(-44, 12, 13)} fill="#efb09c" />
            <Patch d="M-10 -30L18 -30L13 -20L9 -24L4 -14L0 -23L-5 -19Z" fill="#8a5a34" />
            <Line d="M-22 4Q-19 7 -20 10M-27 6Q-24 9 -25 12" colour="#8a5a34" width={1.2} />
          </Solid>
          <Blush {...face} x={22} y={11} />
          <At x={2}>
            <Eyes {...face} x={12.5} y={-4} radius={7.4} iris="#5a3018" skin={FUR} gap={5} />
          </At>
          <At y={20} turn={-3}>
            <Mouth mood={face.mood} y={0} breadth={1.1} height={0.8} />
          </At>
          <Line d="M-27 17Q-31 25 -38 29M-23 18Q-24 27 -29 33" width={0.9} />
          <Solid d={oval(-43, 11, 5.6, 5.2)} fill={ROSE} depth={1.5}>
            <Patch d={oval(-44.5, 9.3, 1.8, 1.2)} fill={CREAM} />
          </Solid>
        </Head>
      </>
    );
  },
};
