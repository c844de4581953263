import { render } from 'preact';
import { loadLanguage } from '../../data/documents/language';
import { HostPage } from './host-page';

void loadLanguage().then((loaded) => loaded && render(<HostPage />, document.body));
