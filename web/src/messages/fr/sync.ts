import type { sync as english } from '../en/sync';
import { LANGUAGE, plural } from './format';

const changes = (count: number) => `${count} ${plural(count, 'modification', 'modifications')}`;

export const sync: typeof english = {
  title: 'Synchronisation',
  offer:
    'Retrouvez votre série, vos parties et vos progrès sur tous vos appareils, même si vous en perdez un.',
  stores:
    'Ce site conservera vos parties et vos notes, vos analyses, séries, leçons, problèmes et autres progrès, avec leurs dates. Les autres joueurs ne peuvent pas les voir. La personne qui gère le site le peut.',
  merges: 'Ce que contient cet appareil est réuni avec ce qu’envoient vos autres appareils.',
  ask: 'Activer la synchronisation',
  turnOn: 'Accepter et synchroniser',
  turnOff: 'Désactiver',
  turnedOff:
    'Cet appareil n’est plus synchronisé. Ce qu’il a envoyé reste sur le site tant que vous ne supprimez pas votre joueur.',
  now: 'Synchroniser',
  syncing: 'Synchronisation…',
  upToDate: 'Tout est à jour.',
  unsent: (count) => `Encore ${changes(count)} à envoyer.`,
  unreachable:
    'Le site est injoignable. Vous pouvez continuer à jouer : la synchronisation reprendra.',
  refused: (cause) => `Le site a refusé la synchronisation : ${cause}.`,
  notSent: {
    quota: (count) =>
      `Votre espace sur le site est plein : impossible d’envoyer ${changes(count)}. Rien n’est perdu sur cet appareil. Supprimez d’anciennes parties ou analyses pour faire de la place.`,
    site_full: (count) =>
      `Le site n’a plus de place : impossible d’envoyer ${changes(count)}. Rien n’est perdu sur cet appareil.`,
    too_large: (count) =>
      `Impossible d’envoyer ${changes(count)} de trop grande taille. Rien n’est perdu sur cet appareil.`,
  },
  unreadable:
    'Cette version ne peut pas lire une partie de ce qu’ont envoyé vos autres appareils. Le site le garde pour une version plus récente.',
  lastAt: (at) =>
    `Dernière synchronisation à ${new Date(at).toLocaleTimeString(LANGUAGE, { timeStyle: 'short' })}`,
  size: (number, isMega) => `${number} ${isMega ? 'Mio' : 'Kio'}`,
  space: (used, quota) => `${used} sur ${quota}`,
  otherRun: (wins) =>
    `Vous avez une autre série en cours, de ${wins} ${plural(wins, 'victoire', 'victoires')}. Si vous passez à celle-là, celle d’ici est conservée.`,
  takeUp: 'Passer à cette série',
  unknown:
    'Le site ne connaît plus cet appareil. Il a peut-être été restauré depuis une ancienne sauvegarde. Vos parties et vos progrès sont toujours ici.',
  restore: 'Me réinscrire sur le site',
  restoreNote:
    'Cela crée un nouveau joueur à votre nom. Si un autre de vos appareils fonctionne encore, rejoignez-le plutôt avec un code.',
  notRestored: 'Le site n’a pas inscrit votre joueur. Réessayez plus tard.',
};
