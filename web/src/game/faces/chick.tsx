// A village chick, not quite out of its shell.
import { Cheeks, Eyes } from './features';
import { oval, paired, spots, symmetric } from './paths';
import { At, type Character, CREAM, Head, Line, Pair, Patch, ROSE, Solid } from './pen';

const DOWN = '#fbd348';
const BEAK = '#f58a2e';

const HEAD = symmetric(
  'M0 -33C20 -33 32 -19 33 -2Q34 5 39 9L35 11Q36 15 39 18L34 19C33 36 20 50 0 50',
);
const FEATHER = 'M-2 4C-8 -4 -6 -14 3 -19C2 -12 8 -6 3 4Z';
const WING = 'M-4 -6C6 -10 16 -7 22 -2Q21 2 17 2Q18 6 12 6Q11 10 5 9Q-3 8 -4 -6Z';
const SHELL =
  'M-39 29L-29 38L-20 30L-10 41L1 32L11 41L21 31L29 38L39 28C40 52 24 70 0 70C-24 70 -40 52 -39 29Z';

export const chick: Character = {
  ground: '#6fb4c9',
  Figure(face) {
    const { droop, gape, slant } = face;
    // A beak cannot smile, so its corners do.
    const corner = slant > 20 ? 12 : 7.5;
    return (
      <>
        <Pair>
          <At x={31} y={24} turn={droop * 38 - 12}>
            <Solid d={WING} fill="#f6bd36" depth={2} />
          </At>
        </Pair>
        <Head {...face}>
          {[-42, 44, 0].map((turn) => (
            <At
              key={turn}
              x={turn / 12}
              y={turn ? -29 : -33}
              turn={turn * (1 + droop * 0.45) + droop * 14}
            >
              <Solid d={FEATHER} fill={DOWN} depth={2} />
            </At>
          ))}
          <Solid d={HEAD} fill={DOWN} depth={5}>
            <Patch d={oval(0, 24, 25, 22)} fill="#fee993" />
            <Line d={paired('M4 26Q6 29 9 27')} colour="#e0a526" width={1.4} />
          </Solid>
          <Cheeks {...face} x={23} y={10} />
          <Eyes {...face} x={15} y={-4} radius={8.5} iris="#6b3d1c" skin={DOWN} brow="#a9641a" />
          <path
            d={symmetric(`M0 8L8 ${corner + 1}Q6 ${18 + gape * 8} 0 ${19 + gape * 8}`)}
            fill="#e06c1f"
          />
          {gape > 0 && (
            <>
              <Patch
                d={symmetric(`M0 8L6.5 9Q4 ${15 + gape * 8} 0 ${15.5 + gape * 8}`)}
                fill="#6b1f24"
              />
              <Patch d={oval(0, 14 + gape * 7, 2.6, 2)} fill={ROSE} />
            </>
          )}
          <Solid d={symmetric(`M0 2Q5 2 10 ${corner}Q5 12 0 15`)} fill={BEAK} depth={1.5} />
        </Head>
        <Solid d={SHELL} fill={CREAM} depth={6}>
          <Patch
            d={spots([-22, 45, 1.8], [-15, 51, 1.2], [17, 49, 2], [24, 44, 1.1], [4, 53, 1.3])}
            fill="#d9b98c"
          />
        </Solid>
      </>
    );
  },
};
