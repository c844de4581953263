// The code that puts a game or a collection into another site.
export const embed = {
  title: 'Ataovy anaty tranonkala',
  carries:
    'Apetaho ao amin’ny pejinao ity kaody ity. Mitondra ny fandeha, ny anarana ary ny fanamarihana araka ny ankehitriny izy.',
  carriesNoNames:
    'Apetaho ao amin’ny pejinao ity kaody ity. Mitondra ny fandeha sy ny fanamarihana araka ny izy ankehitriny izy.',
  follows:
    'Apetaho ao amin’ny pejinao ity kaody ity. Mampiseho izay navoakanao farany izy, mandra-panalanao azy.',
  code: 'Ny kaody hapetaka',
  copy: 'Adikao ny kaody',
  copyByHand: 'Tsy nety nandika azy ny navigatera. Fidio etsy ambony ny kaody.',
  preview: 'Jereo ny endriny',
  frameTitle: 'Fafana Fanorona',
  tooLong:
    'Lava loatra ka tsy omby ao amin’ny kaody. Avoahy ho fanangonana raha azo atao eto, na zarazarao ho fohy.',
};
