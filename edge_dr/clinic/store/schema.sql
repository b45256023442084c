-- One row.
CREATE TABLE about (
    uid TEXT NOT NULL,             -- tells this store from every other
    site TEXT,
    id_system TEXT,                -- whose patient IDs these are, as FHIR says it: a URI
    id_issuer TEXT,                -- the same as DICOM says it: a name
    read_share REAL NOT NULL,      -- of cleared eyes, drawn for a reader
    upgraded_images INTEGER NOT NULL  -- images up to this number came from version 1
);

-- One patient at one sitting, or one photograph with no patient.
CREATE TABLE visits (
    uid TEXT PRIMARY KEY,
    read_share REAL NOT NULL,             -- as it stood when the visit began
    revision INTEGER NOT NULL DEFAULT 0,  -- rises whenever what a report would say changes
    digest TEXT,                          -- of what a report would say
    -- The rest sums up its images for searches and lists. All are null once its last image has moved elsewhere.
    number INTEGER,
    patient_key TEXT,
    day TEXT,
    captured_day TEXT,
    latest TEXT,                          -- sorts visits by when they were last photographed
    outcome TEXT,
    urgent INTEGER,
    ungradable INTEGER,
    list_rank INTEGER,                    -- 0 for urgent, 1 for refer, 2 for incomplete; null off the referral list
    unread INTEGER                        -- its photographs that wait for a reader
);
CREATE INDEX visits_by_number ON visits (number);
CREATE INDEX visits_by_patient ON visits (patient_key, number);
CREATE INDEX visits_by_day ON visits (day);
CREATE INDEX visits_by_captured_day ON visits (captured_day);
CREATE INDEX visits_by_latest ON visits (latest);
CREATE INDEX visits_listed ON visits (list_rank, number) WHERE list_rank IS NOT NULL;
CREATE INDEX visits_unread ON visits (number, unread) WHERE unread > 0;

-- A photograph, once for each name, patient or eye under which it turns up.
CREATE TABLE images (
    id INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused, since people note them down
    visit TEXT NOT NULL REFERENCES visits,
    content TEXT NOT NULL,                 -- a digest of its pixels; empty if no field was found
    patient TEXT,
    patient_key TEXT,
    eye TEXT,
    captured TEXT NOT NULL,
    arrived TEXT NOT NULL,
    written TEXT,                          -- its file's modification time
    taken TEXT NOT NULL,                   -- as nearly as this computer's clock can say
    traits TEXT NOT NULL,
    dicom TEXT NOT NULL,
    appearance TEXT,                       -- its field's contrast, paleness and brightness
    card_file TEXT,                        -- the file whose name or folder gave the patient
    replaced INTEGER NOT NULL DEFAULT 0,   -- that file took the place of an earlier photograph
    conflict INTEGER NOT NULL DEFAULT 0,   -- its pixels are also filed as the other eye or another patient
    rival TEXT,                            -- who was seated when it arrived under another name
    side_confirmed INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX images_by_visit ON images (visit);
CREATE INDEX images_by_patient ON images (patient_key);
CREATE INDEX images_by_content ON images (content);

-- Digests of an image's bytes, its file's name and its first patient and eye. They know it again in any folder.
CREATE TABLE image_fingerprints (
    fingerprint TEXT PRIMARY KEY,
    image INTEGER NOT NULL REFERENCES images ON DELETE CASCADE
) WITHOUT ROWID;
CREATE INDEX fingerprints_by_image ON image_fingerprints (image);

CREATE TABLE IF NOT EXISTS results (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    image INTEGER NOT NULL REFERENCES images ON DELETE CASCADE,
    model TEXT NOT NULL,
    action TEXT NOT NULL,
    urgent INTEGER NOT NULL,
    handed_over TEXT,
    result TEXT NOT NULL,
    UNIQUE (image, model)
);

-- JPEGs, so that a visit can be read and printed after the camera's card has gone.
CREATE TABLE IF NOT EXISTS pictures (
    result INTEGER PRIMARY KEY REFERENCES results ON DELETE CASCADE,
    photograph BLOB NOT NULL,
    evidence BLOB
);

-- A person's grade. An image's last one decides.
CREATE TABLE readings (
    id INTEGER PRIMARY KEY,
    image INTEGER NOT NULL REFERENCES images ON DELETE CASCADE,
    grade INTEGER,  -- null for ungradable
    reader TEXT NOT NULL,
    made TEXT NOT NULL
);
CREATE INDEX readings_by_image ON readings (image);

CREATE TABLE IF NOT EXISTS corrections (
    image INTEGER NOT NULL REFERENCES images ON DELETE CASCADE,
    made TEXT NOT NULL,
    field TEXT NOT NULL,
    old TEXT,
    new TEXT
);
CREATE INDEX IF NOT EXISTS corrections_by_image ON corrections (image);

-- How the images of the last correction stood before it.
CREATE TABLE undo (
    change TEXT NOT NULL,
    image INTEGER PRIMARY KEY REFERENCES images ON DELETE CASCADE,
    visit TEXT NOT NULL REFERENCES visits ON DELETE CASCADE,
    patient TEXT,
    eye TEXT,
    rival TEXT,
    side_confirmed INTEGER NOT NULL
);

-- At most one row: the patient for whom the technician has opened a visit.
CREATE TABLE seat (
    patient TEXT NOT NULL,
    eye TEXT NOT NULL,     -- to be photographed next
    visit TEXT REFERENCES visits ON DELETE SET NULL,
    opened TEXT NOT NULL,
    active TEXT NOT NULL,  -- when it was last used
    closed TEXT            -- why
);

-- The reports that a destination holds, or may hold, and that no later one has replaced there.
CREATE TABLE sent (
    visit TEXT NOT NULL REFERENCES visits ON DELETE CASCADE,
    destination TEXT NOT NULL,
    revision INTEGER NOT NULL,
    address TEXT NOT NULL,  -- where it is filed there: its patient's ID and its UIDs, by which it can be withdrawn
    made TEXT,              -- null until the destination has said that it has it
    PRIMARY KEY (visit, destination, revision)
) WITHOUT ROWID;

-- Digests of each graded file's path, size and times, so that a watch need not read it again.
CREATE TABLE graded_files (digest BLOB PRIMARY KEY) WITHOUT ROWID;

-- Digests by which an erased photograph is known, so that it is not stored again.
CREATE TABLE erased (digest TEXT PRIMARY KEY) WITHOUT ROWID;

-- Where --explain has written pictures, so that an erasure can name those that remain.
CREATE TABLE explain_folders (path BLOB PRIMARY KEY) WITHOUT ROWID;
