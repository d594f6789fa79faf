/* global estimateStorage, stringToUTF8 */
addToLibrary({
  TuffGetLanguage__deps: ['$stringToUTF8'],
  TuffGetLanguage: (tag, size) => { stringToUTF8(navigator.language ?? '', tag, size); },
  TuffGetProcessorCount: () => navigator.hardwareConcurrency || 1,
  TuffGetMemory: () => (navigator.deviceMemory ? navigator.deviceMemory * 2 ** 30 : -1),

  // A browser answers later, so each call gives the last answer and asks again.
  $estimateStorage__postset: 'estimateStorage();',
  $estimateStorage: () => {
    navigator.storage?.estimate?.().then(({ quota, usage }) => { estimateStorage.free = quota - usage; }, () => {});
    return estimateStorage.free ?? -1;
  },
  TuffGetFreeStorage__deps: ['$estimateStorage'],
  TuffGetFreeStorage: () => estimateStorage(),
});
