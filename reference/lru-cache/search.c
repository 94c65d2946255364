/* Notes when each key was last used, and looks at all of them to find one. */
#include <stdlib.h>

typedef struct {
    int key;
    int value;
    int used_at;
} Entry;

typedef struct {
    int capacity;
    int count;
    int clock;
    Entry entries[];
} LRUCache;

static Entry *find(LRUCache *cache, int key) {
    for (int i = 0; i < cache->count; i++)
        if (cache->entries[i].key == key)
            return &cache->entries[i];
    return NULL;
}

LRUCache *lRUCacheCreate(int capacity) {
    LRUCache *cache = calloc(1, sizeof *cache + (size_t)capacity * sizeof(Entry));
    cache->capacity = capacity;
    return cache;
}

int lRUCacheGet(LRUCache *obj, int key) {
    Entry *entry = find(obj, key);
    if (!entry)
        return -1;
    entry->used_at = ++obj->clock;
    return entry->value;
}

void lRUCachePut(LRUCache *obj, int key, int value) {
    Entry *entry = find(obj, key);
    if (!entry && obj->count < obj->capacity)
        entry = &obj->entries[obj->count++];
    if (!entry) {
        entry = obj->entries;
        for (int i = 1; i < obj->count; i++)
            if (obj->entries[i].used_at < entry->used_at)
                entry = &obj->entries[i];
    }
    *entry = (Entry){key, value, ++obj->clock};
}

void lRUCacheFree(LRUCache *obj) { free(obj); }
