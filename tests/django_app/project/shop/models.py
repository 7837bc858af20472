from django.db import models


class Order(models.Model):
    credits = models.IntegerField(default=0)
    details = models.JSONField(default=dict)
    paid = models.DateTimeField(null=True)


class Credit(models.Model):
    order = models.OneToOneField(Order, models.CASCADE)
