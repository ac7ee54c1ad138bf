#include "host/classes/io/file_access.hpp"
#include "host/classes/io/xml_parser.hpp"
#include "host/interface/argument_checks.hpp"
#include "host/interface/typed_object.hpp"
#include "interface_functions.hpp"

namespace fake_godot::host {
namespace {

// Null, after a finding, unless there is a live T and, for any bytes, a buffer.
template <class T>
T* buffer_user(const char* function, const void* address, const void* buffer, uint64_t size) {
    T* object = checked_object_of<T>(address, function);
    return object && (size == 0 || accepts(function, any_argument, buffer)) ? object : nullptr;
}

}  // namespace

GDExtensionInt impl::xml_parser_open_buffer(GDExtensionObjectPtr instance, const uint8_t* buffer, size_t size) {
    auto* parser = buffer_user<XMLParser>(__func__, instance, buffer, size);
    return static_cast<GDExtensionInt>(parser ? parser->open_bytes(byte_text({buffer, size})) : Error::invalid_data);
}

void impl::file_access_store_buffer(GDExtensionObjectPtr instance, const uint8_t* source, uint64_t length) {
    if (auto* file = buffer_user<FileAccess>(__func__, instance, source, length)) file->write({source, length});
}

uint64_t impl::file_access_get_buffer(GDExtensionConstObjectPtr instance, uint8_t* target, uint64_t length) {
    auto* file = buffer_user<FileAccess>(__func__, instance, target, length);
    return file ? file->read({target, length}) : 0;
}

}  // namespace fake_godot::host
