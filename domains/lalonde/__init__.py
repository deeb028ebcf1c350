"""The National Supported Work trial, and its trainees beside survey controls."""
