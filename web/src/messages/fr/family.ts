export const family = {
  guest: 'Invité',
  name: 'Nom',
  choose: 'Choisir un nom',
  chooseLead:
    'Vous le choisissez une fois. Vos parties et vos progrès sur cet appareil vous suivent.',
  yourName: 'Votre nom',
  rename: 'Changer de nom',
  renameLead: 'Vos parties et vos progrès vous suivent, quel que soit votre nom.',
  useName: 'Prendre ce nom',
  isPublic:
    'Sur ce site, tout le monde peut voir ce nom, avec ses parties en ligne, son classement et ses séries enregistrées. Un surnom suffit. Il ne faut ni e-mail ni mot de passe.',
  staysHere: 'Le nom reste sur cet appareil.',
};
