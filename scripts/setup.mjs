// Installs and builds whatever is missing. Plain JavaScript, because it runs before anything is installed.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const command = existsSync('node_modules/tsx') ? 'npm run --silent build -- --if-stale' : 'npm ci --include=dev';
execSync(command, { stdio: ['ignore', process.stderr, process.stderr] });
