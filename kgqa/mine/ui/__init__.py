"""The Prescriptions tab."""
