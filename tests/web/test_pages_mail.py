"""What a reviewer sees of a mail's names, images and invitation."""

from email.utils import formataddr

from outbox import Email
from tests.destinations.test_ordinary_mail import INVITE, LOGO
from tests.support.programs import on_sqlite


@on_sqlite
def test_a_reviewer_sees_what_the_recipient_will(site, inbox):
    payload = Email(
        to=[formataddr(("José Núñez", "jo@example.com"))],
        subject="Lunch",
        html='<img src="cid:logo.png">',
        attachments=[LOGO, INVITE],
    )
    action = site.propose(payload, destination="mail")
    cy = inbox.sign_in("cy", roles=["finance", "operator"])
    page = cy.get(f"/actions/{action.id}").text
    assert "José Núñez" in page
    assert "SUMMARY:&lt;b&gt;Lunch" in page
    preview = cy.get(f"/actions/{action.id}/preview?revision=1").text
    assert '<img src="data:image/png;base64,iVBORw==">' in preview


@on_sqlite
def test_a_blank_body_is_no_version_of_the_mail(site, inbox):
    cy = inbox.sign_in("cy", roles=["finance", "operator"])
    for fields in ({"text": "Monday", "html": "\n"}, {"text": "", "html": "Monday"}):
        action = site.propose(Email(to="a@x.org", subject="Lunch", **fields), destination="mail")
        page = cy.get(f"/actions/{action.id}").text
        assert "Plain text version" not in page
        assert ("<iframe" in page) == (fields["html"] == "Monday")
