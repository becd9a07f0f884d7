/** Every URL in the site is relative, so that the folder works on any static host and under any path. */
export async function buildPlayground(): Promise<void> {
  const { build } = await import('vite');
  await build({
    configFile: false,
    root: 'js/playground',
    base: './',
    logLevel: 'warn',
    // Pokémon Showdown's simulator, which deals random sets, has an `eval` for debugging that is never reached.
    worker: { format: 'es', rolldownOptions: { checks: { eval: false, pluginTimings: false } } },
    build: {
      outDir: '../../dist/playground',
      emptyOutDir: true,
      assetsInlineLimit: 0,
      modulePreload: false,
      rolldownOptions: { checks: { pluginTimings: false } },
    },
  });
}
