// Mistakes in owning objects. NEW gives a RefCounted with one reference, which is the caller's.
#include "sample.h"

// finds: leak/object Node
SAMPLE(never_frees_node) {
    GDExtensionObjectPtr node = NEW("Node");  // <- here
    if (!mistaken) object_destroy(node);
}

// finds: leak/object Resource
// says: ref_set_object
SAMPLE(keeps_own_reference_after_returning_one) {
    GDExtensionObjectPtr resource = NEW("Resource");  // <- here
    GDExtensionObjectPtr returned = nullptr;
    ref_set_object(&returned, resource);
    if (!mistaken) RELEASE(resource);
    RELEASE(returned);
}

// finds: leak/cycle Resource
SAMPLE(lets_resources_hold_each_other) {
    GDExtensionObjectPtr pair[2];
    for (int i = 0; i < 2; ++i) pair[i] = NEW("Resource");  // <- here
    CALL(boxed(pair[0]), "set_meta", text("other"), boxed(pair[1]));
    if (mistaken) CALL(boxed(pair[1]), "set_meta", text("other"), boxed(pair[0]));
    for (int i = 0; i < 2; ++i) RELEASE(pair[i]);
}

// finds: objects/destroyed-while-referenced Resource
SAMPLE(destroys_referenced_object) {
    GDExtensionObjectPtr resource = NEW("Resource");
    boxed(resource);
    if (mistaken) object_destroy(resource);  // <- here
    if (!mistaken) RELEASE(resource);
}

// finds: objects/unbalanced-reference Resource
SAMPLE(releases_more_than_it_took) {
    GDExtensionObjectPtr resource = NEW("Resource");
    if (!mistaken) COUNT(resource, "reference");
    COUNT(resource, "unreference");
    COUNT(resource, "unreference");  // <- here
    object_destroy(resource);
}

// finds: objects/unbalanced-reference Variant
SAMPLE(releases_reference_that_a_variant_holds) {
    GDExtensionObjectPtr resource = NEW("Resource");
    boxed(resource);
    RELEASE(resource);
    if (mistaken) RELEASE(resource);
    drop_variants();
}

// finds: objects/singleton-destroyed Scores
SAMPLE(frees_registered_singleton) {
    GDExtensionObjectPtr scores = NEW("Object");
    CALL(boxed(SINGLETON("Engine")), "register_singleton", text("Scores"), boxed(scores));
    if (mistaken) object_destroy(scores);  // <- here
    CALL(boxed(SINGLETON("Engine")), "unregister_singleton", text("Scores"));
    if (!mistaken) object_destroy(scores);
}

// finds: objects/singleton-destroyed Input
SAMPLE(frees_engine_singleton) {
    object_destroy(mistaken ? SINGLETON("Input") : NEW("Object"));  // <- here
}
