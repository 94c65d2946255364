/* uthash keeps its items in the order added, so a use takes one out and adds it again. */
typedef struct {
    int key, value;
    UT_hash_handle hh;
} Entry;

typedef struct {
    Entry *entries;
    int capacity;
} LRUCache;

static Entry *touch(LRUCache *obj, int key) {
    Entry *entry;
    HASH_FIND_INT(obj->entries, &key, entry);
    if (entry) {
        HASH_DEL(obj->entries, entry);
        HASH_ADD_INT(obj->entries, key, entry);
    }
    return entry;
}

LRUCache *lRUCacheCreate(int capacity) {
    LRUCache *obj = calloc(1, sizeof *obj);
    obj->capacity = capacity;
    return obj;
}

int lRUCacheGet(LRUCache *obj, int key) {
    Entry *entry = touch(obj, key);
    return entry ? entry->value : -1;
}

void lRUCachePut(LRUCache *obj, int key, int value) {
    Entry *entry = touch(obj, key);
    if (!entry) {
        if ((int)HASH_COUNT(obj->entries) == obj->capacity) {
            entry = obj->entries;
            HASH_DEL(obj->entries, entry);
        } else {
            entry = malloc(sizeof *entry);
        }
        entry->key = key;
        HASH_ADD_INT(obj->entries, key, entry);
    }
    entry->value = value;
}

void lRUCacheFree(LRUCache *obj) {
    while (obj->entries) {
        Entry *entry = obj->entries;
        HASH_DEL(obj->entries, entry);
        free(entry);
    }
    free(obj);
}
