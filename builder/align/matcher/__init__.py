"""The trained matcher: it ranks the terms of any terminology for a name as a clinician wrote it."""
