/** Runs one IndexedDB transaction, which either happens whole or is rejected. */
export async function withObjectStore<Answer>(
  databaseName: string,
  name: string,
  options: IDBObjectStoreParameters,
  mode: IDBTransactionMode,
  use: (store: IDBObjectStore) => Answer,
): Promise<Answer> {
  const database = await new Promise<IDBDatabase>((resolve, reject) => {
    const request = indexedDB.open(databaseName, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(name, options);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
  return new Promise<Answer>((resolve, reject) => {
    const transaction = database.transaction(name, mode);
    const answer = use(transaction.objectStore(name));
    transaction.oncomplete = () => resolve(answer);
    transaction.onabort = () => reject(transaction.error);
  }).finally(() => database.close());
}
