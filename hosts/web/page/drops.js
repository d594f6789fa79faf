/* exported listenToDrops */

// Copies each dropped file into the engine's memory, and calls `onFile` with its path there.
function listenToDrops(engine, screen, onFile) {
  const LARGEST_FILE = 256 * 2 ** 20;
  let count = 0;

  async function take(file) {
    if (file.size > LARGEST_FILE) throw new Error('it is larger than the limit of 256 MiB');
    const bytes = new Uint8Array(await file.arrayBuffer());
    const folder = `/dropped/${++count}`;
    engine.FS.mkdirTree(folder);
    engine.FS.writeFile(`${folder}/${file.name}`, bytes, { canOwn: true });
    onFile(`${folder}/${file.name}`);
  }

  // Without these the browser would leave the game to show the file.
  screen.canvas.addEventListener('dragover', (event) => event.preventDefault());
  screen.canvas.addEventListener('drop', async (event) => {
    event.preventDefault();
    engine._PlayerMovePointer(...screen.locate(event));
    for (const file of [...event.dataTransfer.files]) {
      await take(file).catch((error) => console.warn(`warning: cannot take the dropped "${file.name}": ${error.message}`));
    }
  });
}
