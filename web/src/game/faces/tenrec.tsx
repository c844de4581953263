// The trandraka, or common tenrec: a long snout, and a crest of quills that rises when it is roused.
import { Cheeks, Eyes, Mouth } from './features';
import { fan, oval, symmetric } from './paths';
import { At, type Character, CREAM, Head, Line, Pair, Patch, ROSE, Solid } from './pen';

const FUR = '#c9955c';
const PALE = '#f5dfb6';

const HEAD = symmetric('M0 -27C17 -27 28 -17 30 -2L35 6L31 8L34 14L28 15C24 28 12 35 0 35');
const SNOUT = 'M-4 0C-10 8 -20 9 -33 8C-40 9 -39 17 -33 18C-22 23 -6 24 5 18';
const PAW = 'M-6 5C-8 -5 7 -6 7 3Q7 8 3 7Q0 10 -2 7Q-5 9 -6 5Z';

export const tenrec: Character = {
  ground: '#8db86b',
  Figure(face) {
    const reach = 52 - face.droop * 5;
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
          <At x={1} y={1}>
            <Solid d={fan(15, 128, 38, reach)} fill="#5b3824" depth={2} />
            <path d={fan(14, 119, 29, reach - 6)} fill="#f0cf83" stroke-width="1.1" />
            <Patch d={fan(15, 128, 27, reach - 14)} fill="#8a5a34" />
          </At>
          <Pair>
            <At x={25} y={-15} turn={face.droop * 30}>
              <Solid d={oval(3, -4, 8, 9)} fill={FUR} depth={2}>
                <Patch d={oval(3, -3, 4.5, 5.5)} fill="#d9827a" />
              </Solid>
            </At>
          </Pair>
          <Solid d={HEAD} fill={FUR}>
            <Patch d={symmetric('M0 -6C6 -18 24 -17 26 0L36 12L20 40L0 40')} fill={PALE} />
            <Patch d={symmetric('M0 -30L11 -30L8 -20L5 -24L0 -13')} fill="#8a5a34" />
          </Solid>
          <Cheeks {...face} x={22} y={8} />
          <Eyes {...face} x={13} y={-4} radius={7.2} iris="#5a3018" skin={FUR} gap={5} />
          <At x={3} turn={-6}>
            <Mouth mood={face.mood} y={23} breadth={0.85} height={0.75} />
          </At>
          <At x={2} y={-1} turn={-6 - face.droop * 9}>
            <Solid d={SNOUT} fill={PALE} depth={2.5}>
              <Patch d={oval(-33, 13, 13)} fill="#efb8a2" />
            </Solid>
            <Line d="M-13 10Q-11 12 -12 14M-18 11Q-16 13 -17 15" colour="#b98a58" width={1.2} />
            <Line d="M-26 18Q-30 24 -36 27M-23 19Q-24 26 -28 31" width={0.9} />
            <Solid d={oval(-36, 12, 5.6, 5.2)} fill={ROSE} depth={1.5}>
              <Patch d={oval(-37.5, 10.3, 1.8, 1.2)} fill={CREAM} />
            </Solid>
          </At>
        </Head>
      </>
    );
  },
};
