pith_room(support LINKS Boost::headers external::xxhash Threads::Threads)
pith_room(tensor USES support)
pith_room(ir USES tensor)
pith_room(ops USES ir LINKS external::openblas)
pith_room(reference USES ops)
pith_room(stand_ins USES ops)
pith_room(formats USES ops LINKS nlohmann_json::nlohmann_json external::zip)
pith_room(samples USES formats stand_ins)
pith_room(compare USES reference)
pith_room(process USES support LINKS Boost::filesystem Threads::Threads)
pith_room(store USES compare formats LINKS SQLite::SQLite3)

set_source_files_properties(support/version.cpp PROPERTIES
  COMPILE_DEFINITIONS PITH_VERSION="${PROJECT_VERSION}")
