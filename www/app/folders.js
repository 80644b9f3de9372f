/** The files in folders that were dropped on the page. */

import { refusal } from "./refusal.js";

/** Far more than anyone's replays, and far less than a whole disk. */
const MOST_ENTRIES = 100_000;

/**
 * Hidden folders are passed over, and so is a file that has gone meanwhile.
 * @param {FileSystemEntry[]} dropped
 */
export async function filesIn(dropped) {
  const entries = [...dropped];
  // The loop comes to the entries that it adds.
  for (const entry of entries) {
    if (!(entry.isDirectory && (dropped.includes(entry) || !entry.name.startsWith(".")))) continue;
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    for (let some; (some = await nextEntries(reader)).length;) {
      if (entries.length + some.length > MOST_ENTRIES) throw refusal("too-many-files", { max: MOST_ENTRIES });
      for (const each of some) entries.push(each);
    }
  }
  const files = entries
    .filter(({ isFile }) => isFile)
    .map((entry) => fileOf(/** @type {FileSystemFileEntry} */ (entry)));
  return (await Promise.all(files)).flat();
}

/** @type {(reader: FileSystemDirectoryReader) => Promise<FileSystemEntry[]>} */
const nextEntries = (reader) =>
  new Promise((resolve, reject) => reader.readEntries(resolve, () => reject(refusal("unreadable-file"))));

/** @type {(entry: FileSystemFileEntry) => Promise<File | []>} */
const fileOf = (entry) => new Promise((resolve) => entry.file(resolve, () => resolve([])));
