/* Finds each key by walking a list in the order of use. */
typedef struct Entry {
    int key, value;
    struct Entry *next;
} Entry;

typedef struct {
    Entry *newest;
    int room;
} LRUCache;

/* Moves the key's entry to the front, or returns NULL. */
static Entry *touch(LRUCache *obj, int key) {
    for (Entry **link = &obj->newest; *link; link = &(*link)->next)
        if ((*link)->key == key) {
            Entry *entry = *link;
            *link = entry->next;
            entry->next = obj->newest;
            return obj->newest = entry;
        }
    return NULL;
}

LRUCache *lRUCacheCreate(int capacity) {
    LRUCache *obj = calloc(1, sizeof *obj);
    obj->room = capacity;
    return obj;
}

int lRUCacheGet(LRUCache *obj, int key) {
    Entry *entry = touch(obj, key);
    return entry ? entry->value : -1;
}

void lRUCachePut(LRUCache *obj, int key, int value) {
    if (!touch(obj, key)) {
        Entry *entry = malloc(sizeof *entry);
        *entry = (Entry){key, 0, obj->newest};
        obj->newest = entry;
        if (--obj->room < 0) {
            while (entry->next->next)
                entry = entry->next;
            free(entry->next);
            entry->next = NULL;
        }
    }
    obj->newest->value = value;
}

void lRUCacheFree(LRUCache *obj) { free(obj); }
