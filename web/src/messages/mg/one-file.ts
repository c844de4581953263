import type * as en from '../en/one-file';

export const oneFile: typeof en.oneFile = {
  about:
    'Ny lalao manontolo ao anaty rakitra kely iray, mandeha tsy mila aterineto. Tehirizo amin’ny finday na kle USB, ary omeo izay tianao.',
  onlyWay: 'Mila ny tambajotrany ity pejy ity isaky ny sokafana. Ny rakitra kosa tsy mila.',
  download: 'Ampidino ny lalao',
  startsEmpty:
    'Raha hitondra ny fandrosoanao, avoahy avy ao amin’ny Tantara eto izy, dia ampidiro ao amin’ny rakitra.',
  passTitle: 'Ampitao amin’ny hafa',
  passAbout:
    'Ny lalao manontolo ity rakitra ity, ary tsy mila aterineto. Tsy ao anatin’ny kopia ny lalaonao na ny fandrosoanao.',
  pass: 'Mandefasa kopia',
  saved:
    'Tadiavo ao amin’ireo rakitra nampidinina ny kopia. Alefaso amin’ny Bluetooth, hafatra na kle USB.',
  progressTitle: 'Ny fandrosoanao',
  keeping: {
    kept: 'Ity navigatera ity no mitahiry ny fandrosoanao, raha tsy varavarankely manokana no ampiasainao. Tsy ao anaty rakitra izy.',
    doubtful:
      'Mety hohadinoin’ity navigatera ity ny fandrosoanao rehefa mikatona izy. Avoahy alohan’ny handehananao.',
    refused:
      'Tsy mitahiry na inona na inona ho an’ity rakitra ity ny navigatera. Avoahy ny fandrosoanao alohan’ny hanakatonana na hanavaozana azy, dia ampidiro amin’ny manaraka.',
  },
  moving:
    'Raha tsy hita ny fandrosoanao tamin’ny tranonkala, rakitra taloha na fitaovana hafa, avoahy any izy dia ampidiro eto.',
  needsBrowser: 'Raha hilalao, sokafy amin’ny navigatera toy ny Chrome na Firefox ity rakitra ity.',
  damaged: 'Tapaka na simba ity rakitra ity. Adikao indray.',
  noLinks:
    'Tsy manana rohy azo alefa ity rakitra ity. Ao amin’ny tranonkala no ilalaovana amin’ny rohy.',
};
