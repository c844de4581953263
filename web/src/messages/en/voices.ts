// What the eight animals say. A line tells only of what has happened, and gives no advice. A last
// word must suit any ending, even one on time or before the first turn, in any rule set.

/** Each occasion has its lines. `own` is the animal's, and `your` the player's. */
export interface Voice {
  greeting: string[];
  ownChain: Pair;
  yourChain: Pair;
  ownSacrifice: Pair;
  yourSacrifice: Pair;
  ownBlunder: Pair;
  yourBlunder: Pair;
  /** The animal won, unless the player resigned. */
  won: string[];
  lost: string[];
  drawn: string[];
  resigned: string[];
}

type Pair = [string, string];

const chick: Voice = {
  greeting: ['Cheep! Will you play with me?', 'Hello! I left my egg just for this.'],
  ownChain: ['Peck, peck, peck! Did I do that?', 'Hop, hop, hop! Now I’m dizzy.'],
  yourChain: ['Wow! Your stone can fly!', 'So many hops! I lost count.'],
  ownSacrifice: ['I gave a few, and I got more!', 'Crumbs for you, a cake for me!'],
  yourSacrifice: ['You gave a few and took more? Magic!', 'Oh! That present had a surprise in it.'],
  ownBlunder: ['Oops! I was looking at a worm.', 'Cheep! I forgot about those.'],
  yourBlunder: [
    'Ooh, a gap! I leave those all the time.',
    'I found some! Even a chick gets lucky.',
  ],
  won: ['I won? I must tell Mum! Again?', 'Cheep cheep! Will you play once more?'],
  lost: ['You won! I’m flapping both wings for you!', 'Hooray for you! I want to play like that.'],
  drawn: ['A draw! Half a worm each?'],
  resigned: ['Nap time? Come back soon!'],
};

const tenrec: Voice = {
  greeting: ['Sniff, sniff… I smell a game!', 'Hello! Don’t mind my prickles.'],
  ownChain: ['Snuffle, snuffle, crunch!', 'I just followed my nose.'],
  yourChain: ['That chain made my prickles stand up!', 'What a trail! My nose can’t keep up.'],
  ownSacrifice: ['A small snack for you, a big one for me.', 'I dropped a few, and dug up more.'],
  yourSacrifice: ['So that snack was bait! Clever.', 'You gave a little, and dug up a lot!'],
  ownBlunder: ['Oh dear. I must have dozed off.', 'I forgot to roll into a ball!'],
  yourBlunder: [
    'I sniffed out a gap. We all leave them.',
    'Those were out of the burrow. It happens!',
  ],
  won: ['I won! One more before my nap?', 'My nose was lucky. Shall we go again?'],
  lost: ['You won! I’d hug you, but… prickles.', 'Well done! I’ll dream about this one.'],
  drawn: ['A draw. There’s room for two in my burrow.'],
  resigned: ['A rest? I love a rest. See you soon!'],
};

const gecko: Voice = {
  greeting: ['Hi! Up here, on the ceiling!', 'Ready? My toes are tingling!'],
  ownChain: ['Zip, zip, zip!', 'Sticky feet! They pick up everything.'],
  yourChain: ['Whoa! I nearly fell off the wall!', 'Zoom! Are you part gecko?'],
  ownSacrifice: ['I drop my tail, and a bigger one grows!', 'A few out, more in. Zip!'],
  yourSacrifice: ['You gave some to get more. Slick!', 'Ooh, the old tail trick! Nice one.'],
  ownBlunder: ['Whoops! My foot slipped.', 'Eek! I was busy licking my eye.'],
  yourBlunder: [
    'Zip, through a crack! Every wall has one.',
    'A little slip. I slip too, even with glue!',
  ],
  won: ['I won! Quick, quick, another!', 'That one stuck to me! Again?'],
  lost: ['You won! High five! Oops, we’re stuck.', 'Well done! I’m cheering upside down.'],
  drawn: ['A draw! We’re stuck together.'],
  resigned: ['Okay! You’ll find me on the wall.'],
};

const lemur: Voice = {
  greeting: ['Hello, friend! Shall we dance?', 'Sun on my tummy, stones on the board!'],
  ownChain: ['Boing, boing, boing!', 'From branch to branch to branch!'],
  yourChain: ['What leaps! Come and join my troop!', 'Bravo! That stone can dance!'],
  ownSacrifice: ['One step back, and a big leap on!', 'I shared my fruit, and more fell down!'],
  yourSacrifice: [
    'You gave some and took more. What a twirl!',
    'A small mango for a big one. Bravo!',
  ],
  ownBlunder: ['Oops! I tripped on my own tail.', 'Oh my! I was sunbathing.'],
  yourBlunder: ['I swung through a gap. Keep dancing!', 'We all miss a branch sometimes.'],
  won: ['I won! Will you have the next dance?', 'What fun! Let’s swing round again.'],
  lost: ['You won! The whole forest is singing!', 'Bravo! I’m waving my tail for you.'],
  drawn: ['A draw! We danced in step.'],
  resigned: ['We’ll stop the music. Dance again soon!'],
};

const zebu: Voice = {
  greeting: ['Mmmoo. Welcome. There’s no hurry.', 'Good day. The rice field can wait.'],
  ownChain: ['One furrow. And another. And another.', 'Once my cart rolls, it rolls.'],
  yourChain: ['Mmm! You ploughed the whole field.', 'What a chain. I even stopped chewing.'],
  ownSacrifice: ['Sow a little. Harvest more.', 'A few grains out, a basket in.'],
  yourSacrifice: ['You sowed, and you reaped. Fine farming.', 'Mmm. A small seed, a big harvest.'],
  ownBlunder: ['Mmm. I left the gate open.', 'Well. That’s my cart in the mud.'],
  yourBlunder: [
    'A gate was open. It happens on every farm.',
    'A bit of mud. We all get through it.',
  ],
  won: ['This one is mine. Walk with me again?', 'Mmmoo. Thank you. Another furrow?'],
  lost: ['You won. I bow my horns to you.', 'Well done. Climb up, I’ll carry you home.'],
  drawn: ['A draw. We pull the same cart.'],
  resigned: ['Rest in the shade. The field will keep.'],
};

const chameleon: Voice = {
  greeting: ['Ah, you spotted me. Hello!', 'One eye on the board, one on you.'],
  ownChain: ['Flick. Flick. And… flick.', 'Such a long tongue comes in handy.'],
  yourChain: ['Splendid! I have turned quite pink.', 'Both my eyes followed that one!'],
  ownSacrifice: [
    'It looked like a gift. Then it changed colour.',
    'A few for you, and rather more for me.',
  ],
  yourSacrifice: ['A trap dressed as a gift. Exquisite!', 'What a disguise! I took it for a leaf.'],
  ownBlunder: ['Oh. Both eyes were looking elsewhere.', 'Ahem. This colour is called blushing.'],
  yourBlunder: [
    'A well hidden gap. They are hard to see.',
    'That one is easy to miss with eyes in front.',
  ],
  won: ['I won. Shall we try another colour?', 'Mine, this time. Do come and find me again.'],
  lost: ['You won! I am every colour at once.', 'Magnificent. This shade means bravo.'],
  drawn: ['A draw. We match perfectly.'],
  resigned: ['As you wish. I shall be a leaf until then.'],
};

const fossa: Voice = {
  greeting: [
    'Purrr. I’ve been hoping you would come.',
    'Welcome to my forest. I only bite stones.',
  ],
  ownChain: ['Pounce, pounce, pounce.', 'Soft paws, long leaps.'],
  yourChain: ['Now that was a pounce! Respect.', 'Rrr! You leap like one of us.'],
  ownSacrifice: ['I crouched low, to leap further.', 'I let a few go, and caught more.'],
  yourSacrifice: [
    'You laid the bait, and I bit. Well hunted!',
    'You gave, and then you pounced. Beautiful.',
  ],
  ownBlunder: ['Hm! I was washing my whiskers.', 'Even a fossa falls off a branch.'],
  yourBlunder: [
    'I slipped through a gap. Chin up, hunter.',
    'Every hunter leaves a track. Me too.',
  ],
  won: ['My hunt today. Yours may be next.', 'Purrr. It takes courage to play me. Again?'],
  lost: ['You won. The forest is yours tonight!', 'Well hunted! And look, I’m purring.'],
  drawn: ['A draw. Two hunters, one branch.'],
  resigned: ['A wise hunter rests. Until next time.'],
};

const master: Voice = {
  greeting: ['Welcome. Sit, and let us learn together.', 'Ah, a guest! My old stones are glad.'],
  ownChain: ['The river finds its way, bend by bend.', 'These old stones still like a walk.'],
  yourChain: ['Beautiful. I shall tell that one by the fire.', 'Such a chain makes me feel young.'],
  ownSacrifice: ['The open hand comes back fuller.', 'Give a little rice, and a field returns.'],
  yourSacrifice: [
    'You gave in order to gain. That is wisdom.',
    'A gift, and then the harvest. Well seen.',
  ],
  ownBlunder: ['Ah! Even old eyes have things to learn.', 'Ho ho! Thank you for the lesson.'],
  yourBlunder: ['I once lost stones just that way.', 'A stumble is still a step on the road.'],
  won: [
    'Thank you. I lost many games to learn this.',
    'Little by little, the bird builds its nest.',
  ],
  lost: ['You won. Today I am the pupil.', 'Well done! Nothing makes a teacher happier.'],
  drawn: ['A draw. We share the same mat.'],
  resigned: ['The board is patient. Come back when you like.'],
};

/** By level. */
export const voices = [chick, tenrec, gecko, lemur, zebu, chameleon, fossa, master];

export const animal = {
  talk: 'The animals talk',
  says: (name: string) => `${name} says:`,
  beaten: (name: string) => `You have beaten the ${name}!`,
  playOn: (board: string) => `Use your new board: ${board}`,
  next: (name: string) => `Next: the ${name}`,
  helped: 'To climb the ladder, win with no undo and no hint.',
};
