"""The service screens: tests, calibration, counts and erasing."""
