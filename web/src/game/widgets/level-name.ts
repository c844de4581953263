import { words } from '../../messages/study';

export const levelName = (level: number) => words.levels.names[level - 1] ?? '';
