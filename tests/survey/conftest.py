import pytest
from PIL import ExifTags, Image

GPS = ExifTags.GPS


@pytest.fixture(scope="session")
def save():
    """Saves a picture as a phone would, with its date and `(latitude, longitude)`."""

    def save(source, path, date=None, place=None):
        image = Image.open(source).convert("RGB")
        image.thumbnail((480, 480))
        exif = Image.Exif()
        if date:
            exif.get_ifd(ExifTags.IFD.Exif)[ExifTags.Base.DateTimeOriginal] = f"{date} 09:30:00"
        if place:
            latitude, longitude = place
            exif.get_ifd(ExifTags.IFD.GPSInfo).update(
                {
                    GPS.GPSLatitudeRef: "NS"[latitude < 0],
                    GPS.GPSLatitude: (abs(latitude), 0, 0),
                    GPS.GPSLongitudeRef: "EW"[longitude < 0],
                    GPS.GPSLongitude: (abs(longitude), 0, 0),
                }
            )
        path.parent.mkdir(parents=True, exist_ok=True)
        image.save(path, exif=exif, quality=92)
        return path

    return save


@pytest.fixture
def farm(tmp_path, save, photo):
    """Three real photos in two fields, two with GPS, and a file that is no photo."""
    folder = tmp_path / "farm"
    save(photo("Corn rust leaf", 3), folder / "north/a.jpg", "2026:06:03", (-0.4375, 36.9375))
    save(photo("Corn rust leaf", 1), folder / "north/b.jpg", "2026:06:17", (-0.4385, 36.9385))
    save(photo("Squash Powdery mildew leaf"), folder / "south/c.jpg")
    (folder / "south/d.jpg").write_bytes(b"not a photo")
    return folder


@pytest.fixture
def assessed(agronomist, monkeypatch):
    """The cases that `agronomist` has been given so far."""
    cases, assess = [], agronomist.assess
    monkeypatch.setattr(agronomist, "assess", lambda case: cases.append(case) or assess(case))
    return cases
