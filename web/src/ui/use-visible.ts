import { Observable, useObserved } from '../base/observable';

const visible = new Observable(!document.hidden);
document.addEventListener('visibilitychange', () => visible.set(!document.hidden));

export const useVisible = () => useObserved(visible);
