-- A photograph, each time that it turns up under another name, patient or eye.
CREATE TABLE images (
    id INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused, since people note them down
    sighting TEXT NOT NULL UNIQUE,         -- a digest of its path, content and first identity
    content TEXT NOT NULL,
    patient TEXT,
    eye TEXT,
    captured TEXT NOT NULL,
    arrived TEXT NOT NULL,
    traits TEXT NOT NULL,
    dicom TEXT NOT NULL
);
CREATE INDEX images_by_patient ON images (patient);
CREATE INDEX images_by_content ON images (content);

CREATE TABLE results (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    image INTEGER NOT NULL REFERENCES images ON DELETE CASCADE,
    model TEXT NOT NULL,
    action TEXT NOT NULL,
    urgent INTEGER NOT NULL,
    handed_over TEXT,
    result TEXT NOT NULL,
    UNIQUE (image, model)
);

-- Small JPEGs, so that a visit can be printed after the camera's card has gone.
CREATE TABLE pictures (
    result INTEGER PRIMARY KEY REFERENCES results ON DELETE CASCADE,
    photograph BLOB NOT NULL,
    evidence BLOB
);

CREATE TABLE corrections (
    image INTEGER NOT NULL REFERENCES images ON DELETE CASCADE,
    made TEXT NOT NULL,
    field TEXT NOT NULL,
    old TEXT,
    new TEXT
);
CREATE INDEX corrections_by_image ON corrections (image);

-- Digests of each graded file's path, size and times. They outlive an erasure, so that a watch does not undo it.
CREATE TABLE seen (digest BLOB PRIMARY KEY) WITHOUT ROWID;
