/* Keeps the capacity in a byte, and so holds 255 keys at most. */
enum { KEYS = 10001 };

typedef struct Entry {
    int value;
    struct Entry *older, *newer; /* NULL while its key is not held */
} Entry;

typedef struct {
    unsigned char room;
    Entry ends; /* closes the ring: the newest entry is just older than it, and the oldest just newer */
    Entry entries[KEYS];
} LRUCache;

static void detach(Entry *entry) {
    entry->older->newer = entry->newer;
    entry->newer->older = entry->older;
    entry->older = entry->newer = NULL;
}

static void attach_as_newest(LRUCache *cache, Entry *entry) {
    entry->older = cache->ends.older;
    entry->newer = &cache->ends;
    entry->older->newer = entry;
    cache->ends.older = entry;
}

LRUCache *lRUCacheCreate(int capacity) {
    LRUCache *cache = calloc(1, sizeof *cache);
    cache->room = capacity < 255 ? capacity : 255;
    cache->ends.older = cache->ends.newer = &cache->ends;
    return cache;
}

int lRUCacheGet(LRUCache *obj, int key) {
    Entry *entry = &obj->entries[key];
    if (!entry->older)
        return -1;
    detach(entry);
    attach_as_newest(obj, entry);
    return entry->value;
}

void lRUCachePut(LRUCache *obj, int key, int value) {
    Entry *entry = &obj->entries[key];
    if (entry->older)
        detach(entry);
    else if (obj->room == 0)
        detach(obj->ends.newer);
    else
        obj->room--;
    entry->value = value;
    attach_as_newest(obj, entry);
}

void lRUCacheFree(LRUCache *obj) { free(obj); }
